"""Trick games with marriages, bids and exchanges."""

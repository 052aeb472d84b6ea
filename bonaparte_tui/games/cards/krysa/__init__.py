"""Krysa bere, in which every card has an effect."""

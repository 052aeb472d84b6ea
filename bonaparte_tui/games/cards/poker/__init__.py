"""Draw and stud poker."""

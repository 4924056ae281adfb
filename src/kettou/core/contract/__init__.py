"""What a game must supply to the rest of Kettou."""

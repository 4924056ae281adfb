"""Finding games and starting them."""

"""The part of the effect language that both games share."""

"""What the verbs and conditions of cards' effects do."""

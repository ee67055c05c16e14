"""What a transcript says about skills: their uses, their text as loaded, and what the user made of them."""

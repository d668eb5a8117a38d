"""What a player could do better, and what they have done best."""

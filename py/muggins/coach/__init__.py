"""How the advice is explained."""

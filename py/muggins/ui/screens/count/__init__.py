"""The Count tab: what a hand or the play is worth, and whether it was counted rightly."""

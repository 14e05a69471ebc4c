"""What is true: cards, rules, the show, the play and the audit."""

"""A play that is entered, corrected and ruled on. The referee and the adviser each hold one."""

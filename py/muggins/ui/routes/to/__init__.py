"""The route to each screen. These import no screen, so any screen can link to any other."""

"""Where plots lie on the imagery: moving them onto the canopy, and drift between flights."""

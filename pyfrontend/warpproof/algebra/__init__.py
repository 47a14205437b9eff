"""Decides goals about real numbers: finds derivations that `Check/Algebra/` replays."""

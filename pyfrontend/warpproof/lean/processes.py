from warpproof.processes import kill_family

__all__ = ["kill_family"]

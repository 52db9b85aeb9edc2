"""Not supported, which an import of it says."""

from recess_run.mistakes import unsupported

raise unsupported("arcade.pymunk_physics_engine")

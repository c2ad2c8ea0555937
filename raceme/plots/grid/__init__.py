"""An outline → its corners → a lattice of plots → ids from a matrix → the field book."""

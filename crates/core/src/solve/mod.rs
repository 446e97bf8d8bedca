//! What can be known from the tiles that a player sees.

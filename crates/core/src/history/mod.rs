//! Finished games, and the records that follow from them.

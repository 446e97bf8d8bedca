//! Themes are tested as players meet them: as files, through the shelf.

mod built_in;

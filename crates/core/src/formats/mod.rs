//! Boards, positions and replays as files, text and share codes.

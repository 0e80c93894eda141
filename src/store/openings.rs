//! How a player's games went from a position.

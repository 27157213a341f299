// Package e2e holds the tests that play the real game, in a window and in
// Chromium. They see only what a player could: the screen, the sound, the
// stored files and the exit status. A small probe in place of
// the game shows what the devices deliver. They run on Linux.
package e2e

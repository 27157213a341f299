// Package history is what the player's stored games add up to, and ways to look through them.
package history

// Command empty stands in for the game in the tests of the packages.
package main

func main() {}

// Command unaware uses sound without knowing of the probe. It notes each of its
// own steps in the file that DIARY names, and prints whether it found a device.
package main

import (
	"fmt"
	"log"
	"os"
	"time"

	engine "github.com/hajimehoshi/ebiten/v2/audio"

	"linefall/audio"
)

func init() { note("init") }

func main() {
	note("main")
	sound := audio.New(false)
	for !sound.Unavailable() {
		if sound.Update(); engine.CurrentContext() != nil {
			fmt.Println("sound")
			return
		}
		time.Sleep(time.Millisecond)
	}
	fmt.Println("silence")
}

func note(step string) {
	diary, err := os.OpenFile(os.Getenv("DIARY"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		log.Fatal(err)
	}
	defer diary.Close()
	fmt.Fprintln(diary, step)
}

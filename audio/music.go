package audio

import "linefall/audio/internal/decode"

// The causes for which [DecodeMusic] refuses a file. Test for them with errors.Is.
var (
	ErrEmpty       = decode.ErrEmpty     // no sound, or under a tenth of a second
	ErrTooLarge    = decode.ErrTooLarge  // over 100 MB
	ErrTooLong     = decode.ErrTooLong   // over 20 minutes, in the browser only
	ErrTruncated   = decode.ErrTruncated // cut short
	ErrDamaged     = decode.ErrDamaged   // the right format, but it does not decode
	ErrOpus        = decode.ErrOpus
	ErrFLAC        = decode.ErrFLAC
	ErrAAC         = decode.ErrAAC
	ErrWAVEncoding = decode.ErrWAVEncoding // a WAV file in ADPCM, µ-law or the like
	ErrSampleRate  = decode.ErrSampleRate  // under 4 or over 384 kHz, or on the desktop an MP3 at 8 kHz
	ErrChannels    = decode.ErrChannels    // over eight, or on the desktop Ogg Vorbis in 5.1
	ErrFormat      = decode.ErrFormat      // anything else that is not MP3, Ogg Vorbis or WAV
)

// Music is a piece of the player's own.
type Music struct {
	clip *decode.Clip
}

// DecodeMusic checks an MP3, Ogg Vorbis or WAV file, which it knows by its
// content, and gets it ready to play. It may block, so call it from a goroutine
// of its own. The data must not change afterwards.
func DecodeMusic(data []byte) (*Music, error) {
	clip, err := decode.Open(data)
	if err != nil {
		return nil, err
	}
	return &Music{clip}, nil
}

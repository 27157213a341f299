package synth

// Instrument is a timbre.
type Instrument uint8

// The instruments. From Kick on they are drums, which ignore a note's pitch.
const (
	Flute Instrument = iota
	Reed
	Lead
	Pad
	Keys
	Harp
	Zither
	MusicBox
	Mallet
	Strings
	Brass
	Saw
	Pulse
	Pluck
	Bass
	Growl
	Chime
	Blip
	Thud
	Boom
	Rise
	Fall
	Swish
	Sweep
	Tick
	Kick
	Punch
	Snare
	Clap
	Rim
	Hat
	OpenHat
	Shaker
	Tambourine
	Tom
	Cymbal
)

// InstrumentNamed returns the instrument that scores call by this name.
func InstrumentNamed(name string) (Instrument, bool) {
	for i, p := range &patches {
		if p.name == name {
			return Instrument(i), true
		}
	}
	return 0, false
}

// layer is one oscillator of an instrument. A bright layer that dies quickly
// over a dull one that lasts does the work of a closing filter. Times are in
// seconds, and all but the attack are the time to fall to 1/e.
type layer struct {
	wave      wave
	ratio     float64 // to the note's frequency
	hz        float64 // a fixed frequency, used in place of the ratio
	gain, pan float64
	attack    float64
	decay     float64
	sustain   float64 // the share of the level that does not decay
	release   float64 // zero rings out, however short the note
	bend      float64 // starts this share of its frequency away from it
	bendTime  float64
	vibrato   float64 // depth, as a share of the frequency
}

type patch struct {
	name   string
	layers []layer
}

var patches = [...]patch{
	Flute: {"flute", []layer{
		{wave: mellow, ratio: 1, gain: 1, attack: .035, decay: .5, sustain: .7, release: .06, vibrato: .006},
		{wave: noise, ratio: 3, gain: .1, attack: .015, decay: .07, sustain: .15, release: .04},
	}},
	Reed: {"reed", []layer{
		{wave: hollow, ratio: .998, gain: .45, pan: -.25, attack: .015, decay: .25, sustain: .7, release: .035},
		{wave: bright, ratio: 1.001, gain: .8, pan: .15, attack: .02, decay: .25, sustain: .7, release: .035},
	}},
	Lead: {"lead", []layer{
		{wave: hollow, ratio: 1, gain: .75, attack: .008, decay: .35, sustain: .6, release: .06, vibrato: .005},
		{wave: bright, ratio: 1.002, gain: .4, pan: .2, attack: .004, decay: .16, sustain: .2, release: .06, vibrato: .005},
	}},
	Pad: {"pad", []layer{
		{wave: bright, ratio: .998, gain: .5, pan: -.7, attack: .25, decay: 2, sustain: .7, release: .16},
		{wave: bright, ratio: 1.002, gain: .5, pan: .7, attack: .3, decay: 2, sustain: .7, release: .16},
	}},
	Keys: {"keys", []layer{
		{wave: sine, ratio: 1, gain: .55, pan: -.2, attack: .004, decay: 1.2, release: .07},
		{wave: mellow, ratio: 1.001, gain: .5, pan: .2, attack: .003, decay: .45, release: .07},
		{wave: sine, ratio: 7, gain: .06, attack: .002, decay: .05},
	}},
	Harp: {"harp", []layer{
		{wave: mellow, ratio: 1, gain: .7, attack: .003, decay: .45, release: .13},
		{wave: bright, ratio: 1, gain: .4, attack: .002, decay: .07},
	}},
	Zither: {"zither", []layer{
		{wave: mellow, ratio: 1, gain: .55, attack: .003, decay: .7, release: .09, vibrato: .004},
		{wave: wiry, ratio: 1, gain: .65, attack: .002, decay: .2, release: .06, vibrato: .004},
	}},
	MusicBox: {"musicbox", []layer{
		{wave: sine, ratio: 1, gain: .8, attack: .002, decay: .55, release: .2},
		{wave: sine, ratio: 2, gain: .14, attack: .002, decay: .25, release: .2},
		{wave: sine, ratio: 4, gain: .16, attack: .002, decay: .08},
	}},
	Mallet: {"mallet", []layer{
		{wave: sine, ratio: 1, gain: .85, attack: .002, decay: .2, release: .09},
		{wave: sine, ratio: 4, gain: .25, attack: .002, decay: .035},
	}},
	Strings: {"strings", []layer{
		{wave: bright, ratio: .999, gain: .7, pan: -.3, attack: .05, decay: 1, sustain: .8, release: .07, vibrato: .004},
		{wave: bright, ratio: 1.003, gain: .35, pan: .3, attack: .07, decay: 1, sustain: .8, release: .07},
	}},
	Brass: {"brass", []layer{
		{wave: bright, ratio: .999, gain: .65, attack: .012, decay: .5, sustain: .7, release: .05, bend: -.03, bendTime: .015},
		{wave: sharp, ratio: 1.002, gain: .45, attack: .035, decay: .3, sustain: .5, release: .04},
	}},
	Saw: {"saw", []layer{
		{wave: sharp, ratio: 1, gain: .6, attack: .004, decay: .3, sustain: .65, release: .04, vibrato: .004},
		{wave: sharp, ratio: .995, gain: .32, pan: -.7, attack: .006, decay: .3, sustain: .65, release: .04},
		{wave: sharp, ratio: 1.005, gain: .32, pan: .7, attack: .006, decay: .3, sustain: .65, release: .04},
	}},
	Pulse: {"pulse", []layer{{wave: narrow, ratio: 1, gain: 1, attack: .003, decay: .2, sustain: .6, release: .025, vibrato: .006}}},
	Pluck: {"pluck", []layer{
		{wave: hollow, ratio: 1, gain: .5, attack: .002, decay: .16, release: .03},
		{wave: sharp, ratio: 1, gain: .6, attack: .002, decay: .05, release: .03},
	}},
	Growl: {"growl", []layer{
		{wave: mellow, ratio: 1, gain: .65, attack: .004, decay: .3, sustain: .7, release: .018},
		{wave: sharp, ratio: 1, gain: .6, attack: .003, decay: .1, sustain: .3, release: .018},
	}},
	Bass: {"bass", []layer{
		{wave: mellow, ratio: 1, gain: .8, attack: .006, decay: .4, sustain: .5, release: .03},
		{wave: bright, ratio: 1, gain: .4, attack: .004, decay: .12, sustain: .15, release: .03},
	}},
	Chime: {"chime", []layer{
		{wave: mellow, ratio: 1, gain: .75, attack: .002, decay: .16, release: .07},
		{wave: sine, ratio: 2.76, gain: .25, attack: .002, decay: .11, release: .07},
	}},
	Blip:  {"blip", []layer{{wave: hollow, ratio: 1, gain: 1, attack: .002, decay: .12, release: .014}}},
	Thud:  {"thud", []layer{{wave: mellow, ratio: 1, gain: 1, attack: .002, decay: .07, release: .025, bend: 1.4, bendTime: .014}}},
	Boom:  {"boom", []layer{{wave: mellow, ratio: 1, gain: 1, attack: .003, decay: .35, release: .09, bend: 1.2, bendTime: .025}}},
	Rise:  {"rise", []layer{{wave: mellow, ratio: 1, gain: 1, attack: .003, decay: .15, release: .02, bend: -.45, bendTime: .014}}},
	Fall:  {"fall", []layer{{wave: bright, ratio: 1, gain: 1, attack: .003, decay: .15, release: .03, bend: 2, bendTime: .06}}},
	Swish: {"swish", []layer{{wave: noise, ratio: 1, gain: 1, attack: .01, decay: .15, release: .04, bend: -.75, bendTime: .07}}},
	Sweep: {"sweep", []layer{{wave: noise, ratio: 1, gain: 1, attack: 1.2, decay: 1, sustain: 1, release: .04, bend: -.9, bendTime: .9}}},
	Tick:  {"tick", []layer{{wave: noise, ratio: 1, gain: 1, attack: .001, decay: .012}}},
	Kick: {"kick", []layer{
		{wave: sine, hz: 52, gain: 1, attack: .002, decay: .085, bend: 2.4, bendTime: .02},
		{wave: noise, hz: 1800, gain: .15, attack: .001, decay: .006},
	}},
	Punch: {"punch", []layer{
		{wave: sine, hz: 50, gain: 1, attack: .001, decay: .09, bend: 3.6, bendTime: .018},
		{wave: mellow, hz: 120, gain: .25, attack: .001, decay: .02, bend: 2, bendTime: .008},
		{wave: noise, hz: 3000, gain: .25, attack: .001, decay: .005},
	}},
	Clap: {"clap", []layer{
		{wave: noise, hz: 1900, gain: .6, attack: .001, decay: .007},
		{wave: noise, hz: 1400, gain: 1, attack: .018, decay: .05},
	}},
	Snare: {"snare", []layer{
		{wave: mellow, hz: 185, gain: .45, attack: .001, decay: .04, bend: .4, bendTime: .01},
		{wave: noise, hz: 3200, gain: .9, attack: .001, decay: .06},
	}},
	Rim: {"rim", []layer{
		{wave: sine, hz: 830, gain: .6, attack: .001, decay: .016},
		{wave: noise, hz: 2200, gain: .6, attack: .001, decay: .012},
	}},
	Hat:     {"hat", []layer{{wave: noise, hz: 9500, gain: 1, attack: .001, decay: .022}}},
	OpenHat: {"openhat", []layer{{wave: noise, hz: 9000, gain: 1, attack: .002, decay: .09, release: .02}}},
	Shaker:  {"shaker", []layer{{wave: noise, hz: 6500, gain: 1, attack: .014, decay: .028}}},
	Tambourine: {"tambourine", []layer{
		{wave: noise, hz: 8500, gain: .9, attack: .003, decay: .06},
		{wave: sine, hz: 6730, gain: .08, attack: .002, decay: .05},
	}},
	Tom:    {"tom", []layer{{wave: mellow, hz: 110, gain: 1, attack: .002, decay: .11, bend: .6, bendTime: .04}}},
	Cymbal: {"cymbal", []layer{{wave: noise, hz: 7500, gain: 1, attack: .003, decay: .5}}},
}

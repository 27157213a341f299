package store

// ProgressVersion is that of progress.json, which holds what the player has done in Learn.
const ProgressVersion = documentVersion

const progressName = "progress.json"

// KeepProgress is [Store.Keep] for progress.json.
func (s *Store) KeepProgress(p Joinable) { s.progress.content = p }

// PeekProgress returns the file's text, unchecked, or nil. It waits for nothing else, so a frame may call it.
func (s *Store) PeekProgress() []byte { return s.progress.peek() }

// LoadProgress is [Document.Load] for progress.json.
func (s *Store) LoadProgress() { s.progress.Load() }

// SaveProgress is [Document.Save] for progress.json.
func (s *Store) SaveProgress() { s.progress.Save() }

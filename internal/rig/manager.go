//go:build linux

package rig

// ManageWindows starts Openbox, without which a window cannot be minimised. The caller kills it.
func (d *Display) ManageWindows() (*Process, error) {
	manager, err := start([]string{"DISPLAY=" + d.name}, "openbox", "--sm-disable")
	if err != nil {
		return nil, err
	}
	if err := Until("the window manager", func() bool { return d.Do("get_num_desktops") == nil }); err != nil {
		manager.Kill()
		return nil, err
	}
	return manager, nil
}

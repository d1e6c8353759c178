//go:build !cgo && !windows && !darwin

package player

import "errors"

func openDevice() (device, error) { return nil, errors.New("this build has no sound support") }

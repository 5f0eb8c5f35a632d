package source

// An abort carries an error up to the nearest [Attempt].
type abort struct{ err *Error }

// Abort ends the work of the nearest [Attempt] with e, and does not return.
// It is for a reader whose every step can fail, and that has no use for a partial result.
func (e *Error) Abort() { panic(abort{e}) }

// AbortOn aborts with the first error in err, unless err is nil.
func AbortOn(err error) {
	if err != nil {
		First(err).Abort()
	}
}

// Attempt returns the error with which some work is aborted, or nil.
func Attempt(work func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case abort:
			err = r.err
		default:
			panic(r)
		}
	}()
	work()
	return nil
}

package hub

// AwaitsLogin says whether the session sits at the question for a name or its password.
func (s *Session) AwaitsLogin() bool {
	return s.dialog != nil && (s.dialog.Name == s.hub.login.name.name || s.dialog.Name == s.hub.login.password.name)
}

// TryPassword acts, in a session that awaits login, as if the name and the password had been typed.
func (s *Session) TryPassword(account *Account, password string) {
	a, _ := s.dialog.State.(*attempt)
	a.Name = account.Name
	s.hub.login.password.Ask(s, a, s.hub.Phrases.Format("Password: "))
	s.answerDialog(password)
}

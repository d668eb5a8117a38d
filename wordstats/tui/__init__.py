"""The full-screen app. It reads keys and draws; play/ and statistics/ do the rest."""

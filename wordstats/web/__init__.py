"""The server and its pages. It reads requests and draws; play/ decides everything."""

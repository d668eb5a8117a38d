"""One module of routes a feature. Each is a plain function, so it runs off the event loop."""

"""Speed and memory, measured against baselines in the same run. See docs/performance.md."""

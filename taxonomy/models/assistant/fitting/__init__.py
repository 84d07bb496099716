"""Fit the starter weights. Only this package needs PyTorch."""

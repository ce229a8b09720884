"""DAFNe in plain PyTorch (Lang, Ventola and Kersting, arXiv 2109.06148)."""

"""The share of deals that perfect play wins, by the rules' key. docs/solvers.md has the method."""

WIN_RATES = {
    "good-thirteen": 0.627356,  # Exact; the others are measured.
    "baroness gaps=1": 0.6218,
    "baroness gaps=0": 0.1864,
    "pyramid passes=1": 0.0706,
    "pyramid passes=2": 0.5694,
    "pyramid passes=3": 0.661,
    "relaxed-pyramid passes=1": 0.0946,
    "relaxed-pyramid passes=2": 0.5892,
    "relaxed-pyramid passes=3": 0.6656,
}

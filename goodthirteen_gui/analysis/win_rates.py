"""The share of deals that perfect play wins, by the rules' key. docs/solvers.md has the method."""

WIN_RATES = {
    "good-thirteen": 0.627,
    "baroness gaps=1": 0.616,
    "baroness gaps=0": 0.182,
    "pyramid passes=1": 0.070,
    "pyramid passes=2": 0.574,
    "pyramid passes=3": 0.661,
    "relaxed-pyramid passes=1": 0.094,
    "relaxed-pyramid passes=2": 0.593,
    "relaxed-pyramid passes=3": 0.665,
}

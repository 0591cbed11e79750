"""Browsers' lists of languages, and what the server and the page must both choose for each."""

PREFERENCES = {
    "nb-NO": "nb",
    "nn": "nb",
    "no": "nb",
    "sv,nb,en": "nb",
    "tr-TR,en;q=0.5": "tr",
    "TR": "tr",
    "en-GB,tr": "en",
    "de": "en",
    "constructor": "en",
    "": "en",
}

"""A small language pack, as an owner would begin one."""

ITALIAN = {
    "language.yaml": "name: Italiano\nenglish_name: Italian\ncommon_words: il che di è dove sono per non\n",
    "stops.yaml": "stop: fermati | ferma | basta\nalarms: attento | aspetta\n",
    "wordings.yaml": """
requests:
  - step: walk:forward
    say: ["vai avanti [per {number} secondi {unit=second}]"]
remarks: {repeat: ripeti, quieter: più piano}
""",
    "lines.yaml": "manner_changed: Così?\n",
    "aloud.yaml": """
currencies: [{signs: [€], one: euro, other: euro, cent: centesimo, cents: centesimi}]
money: "{whole} e {cents}"
""",
    "page.json": '{"stop": "Arresto di emergenza"}',
    "examples.yaml": "stops: {always: Fermati!}\naloud: {'12,50 €': dodici euro e cinquanta}\n",
}


def write_italian(root):
    (root / "it").mkdir(parents=True)
    for name, text in ITALIAN.items():
        (root / "it" / name).write_text(text)
    return root / "it"

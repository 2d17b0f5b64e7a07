"""The palettes that released hashes are dealt from, in the order of the deal.

This list is frozen: any change to it would recolour released mints. A new file in `palettes/` changes nothing until a
new world lists it. The page's loading screen deals from this list too, so the build reads it, without numpy.
"""

BUCKETS = (
    ("Anglerfish Disco", "Koi Parliament", "Squid Ink Waltz"),
    ("Flamingo Tax", "Rhubarb Fool", "Sherbet Siren"),
    ("Marmalade Moon", "Lemon Cartel", "Mustard Cousin"),
    ("Foundry Choir", "Chalk Outline", "Liquorice Parade"),
    ("Delft Gossip", "Pool Rules", "Indigo Laundry"),
    ("Hot Gossip", "Kiln Cat", "Chilli Postcard"),
    ("Firefly Union", "Velvet Billiards", "Moth Orchard"),
    ("Sumi Morning", "Railway Sandwich", "Magpie Ledger"),
    ("Tide Table", "Glacier Mint", "Verdigris Hat"),
    ("Lantern Ferry", "Owl Express", "Comet Soup"),
    ("Fern Committee", "Pistachio Alibi", "Olive Radio"),
    ("Plum Verdict", "Lilac Burglar", "Fig Almanac"),
    ("Blueprint Rumour", "Postbox Tango", "Peacock Telegram"),
    ("Neon Aubergine", "Jellyfish Prom", "Dusk Errand"),
    ("Pomegranate Oath", "Opera Mouse", "Oxblood Picnic"),
)
"""A bucket holds palettes that look alike."""

DEALT = tuple(name for bucket in BUCKETS for name in bucket)

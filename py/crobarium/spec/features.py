"""A spec's features. The hash decides them, but a setting or a given brain can take the place of some."""

from crobarium.spec.locks import LOCK, locks_in
from crobarium.spec.schema import schema_of
from crobarium.spec.spec import Spec


def shown_features(spec: Spec) -> dict[str, str]:
    """What the picture shows, for whatever stands beside it."""
    schema = schema_of(spec)
    return {**schema.mint.features, **schema.mint.overridden(schema.chosen(spec.settings_after()), spec.cast)}


def features_of(spec: Spec) -> dict[str, str]:
    """What the hash and the locks decided, for programs. A lock that has been overridden is not claimed to hold."""
    schema = schema_of(spec)
    shown = shown_features(spec)
    return {**schema.mint.features, **{feature: shown[feature] for feature in locks_in(schema.which[LOCK])}}

"""JSON Schemas of what the commands write, generated from the result types."""

from pathlib import Path
from typing import Any

import msgspec

from skillgauge.model import comply, gate, vet
from skillgauge.model.audit import AuditResult
from skillgauge.model.behaviour import BehaviourReport
from skillgauge.model.calibration import CalibrationResult
from skillgauge.model.doctor import DoctorResult
from skillgauge.model.improve import Improvement
from skillgauge.model.listing import ListingResult
from skillgauge.model.optimize import OptimizeReport
from skillgauge.model.review import ReviewResult
from skillgauge.model.trigger import TriggerReport
from skillgauge.reports.json_text import to_json

# A command with several modes has a type for each.
_RESULTS: dict[str, tuple[type, ...]] = {
    "audit": (AuditResult,),
    "listing": (ListingResult,),
    "trigger": (TriggerReport,),
    "optimize": (OptimizeReport,),
    "test": (BehaviourReport,),
    "review": (ReviewResult,),
    "improve": (Improvement,),
    "calibrate": (CalibrationResult,),
    "comply": (comply.ComplianceReport, comply.ComplianceSummary, comply.RequirementList, comply.UseList),
    "gate": (gate.GateResult, gate.ChecksResult, gate.Removal),
    "vet": (vet.VetReport, vet.VetStatus),
    "doctor": (DoctorResult,),
}
_REGISTRY_REVIEW = "skill-review"  # the registry's shape, with its ranges, so it is written out
NAMES = (*_RESULTS, _REGISTRY_REVIEW)


def json_schema(name: str) -> bytes:
    if name == _REGISTRY_REVIEW:
        return (Path(__file__).parents[1] / "schemas" / f"{name}.json").read_bytes()
    shapes, definitions = msgspec.json.schema_components(_RESULTS[name])
    for definition in definitions.values():
        definition.pop("description", None)  # a docstring speaks to maintainers
    schema: dict[str, Any] = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"skillgauge {name} --format json",
        **(shapes[0] if len(shapes) == 1 else {"anyOf": shapes}),
        "$defs": definitions,
    }
    return to_json(schema)

"""Reads the query of an address, more strictly than flask-openapi does."""

from functools import cache
from typing import Any

from flask import has_request_context, request
from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError


class Query(BaseModel):
    """A parameter that is unknown or repeated is an error."""

    model_config = ConfigDict(extra="forbid")

    @field_validator("*", mode="before")
    @classmethod
    def _given_once(cls, first: object, field: ValidationInfo) -> object:
        if has_request_context() and len(request.args.getlist(str(field.field_name))) > 1:
            raise PydanticCustomError("repeated", "is given more than once")
        return first

    @classmethod
    @cache
    def model_json_schema(cls, **options: Any) -> dict[str, Any]:  # type: ignore[override]
        """flask-openapi asks for this at every request."""
        return super().model_json_schema(**options)

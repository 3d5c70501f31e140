"""Schemathesis sends each operation requests made from `/openapi.json`, valid and not, and checks the replies by it."""

import subprocess
import sys

from tests.http.support import TOKEN, Talk, serving

from whichone.interfaces.http.study.design import EXAMPLE, Materials
from whichone.interfaces.http.study.study import Study
from whichone.learning.memory import Memory

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
SETTINGS = """
[parameters]
"path.id" = "{dialog}"
"path.key" = "{participant}"
"path.name" = "yard"

[[operations]]
include-operation-id = "stream_events"
enabled = false  # It never ends.

[[operations]]
include-operation-id = "end_dialog"
parameters = {{ "path.id" = "{spare}" }}
"""


def test_the_api_keeps_to_its_schema(tmp_path):
    study = Study(Materials.load(EXAMPLE), tmp_path, 0, Memory(), None)
    with serving(token=TOKEN, study=study, rate=1e6, public_rate=1e6) as client:
        client.headers["Authorization"] = f"Bearer {TOKEN}"
        dialog, spare = (Talk(client, clock="simulated").id for _ in range(2))
        (tmp_path / "schemathesis.toml").write_text(
            SETTINGS.format(dialog=dialog, spare=spare, participant=study.join())
        )
        arguments = ["run", f"{client.base_url}/openapi.json", "--header", f"Authorization: Bearer {TOKEN}"]
        arguments += ["--checks", CHECKS, "--phases", "examples,fuzzing", "--max-examples", "15"]
        arguments += ["--generation-deterministic", "--suppress-health-check", "all", "--no-color"]
        done = subprocess.run(
            [sys.executable, "-m", "schemathesis.cli", *arguments], cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert len(client.get(f"/api/dialogs/{dialog}/history").json()) > 5

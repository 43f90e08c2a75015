import re

HEADER = """
typedef struct Queue* Stream;
typedef struct Place* Context;
typedef struct { double weight; Stream stream; } Config;
int start(void* kernel, Stream stream);
int start_with(const Config* config, const void* kernel);
int start_nothing(Stream stream);
int replay(void* graph);
int wait(void);
int destroy(Context context);
int reset(int device);
int release(int device);
int other(Stream stream);
"""
TOML = """
handles.Stream.is_stream = true
streams = { wait = ["wait"], reset = ["destroy", "reset", "release"] }
trace = { kernels = ["%s"], graphs = ["replay"], releases = ["release"] }
"""


def test_a_library_file_tells_the_tracer_what_each_function_does(workshop):
    workshop.add("gpu", HEADER, toml=TOML % "start(_with)?")
    workshop.generate()
    assert dict(re.findall(r'\((\w+), .*;(.*)"\)', workshop.read("stubs/gpu.cpp"))) == {
        "start": "launches_kernel,subject=0,stream=1",
        "start_with": "launches_kernel,subject=1,stream=0,stream_at=8",
        "replay": "launches_graph,subject=0",
        "wait": "synchronizes",
        "destroy": "destroys_context,subject=0",
        "reset": "resets_context",
        "release": "releases_context",
    }


def test_a_launch_needs_something_to_launch(workshop):
    toml = workshop.add("gpu", HEADER, toml=TOML % "start_nothing")
    assert f"{toml}: trace: start_nothing takes nothing to launch" in workshop.generate(status=2)

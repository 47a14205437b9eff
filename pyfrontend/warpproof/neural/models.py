"""Language models that suggest tactics: one behind an endpoint, or one that transformers loads."""

import time
from typing import Any, Protocol

from warpproof.endpoint import Endpoint, EndpointError, is_url
from warpproof.errors import WarpproofError
from warpproof.neural.prompt import Prompt

SAMPLES = 4
_TEMPERATURE = 0.8
_TOKENS_ON_CPU, _TOKENS_ON_GPU = 128, 4096


class ModelError(WarpproofError):
    """The model cannot be loaded or asked."""


class Model(Protocol):
    def suggest(self, prompt: Prompt, deadline: float) -> list[str]:
        """Raises `ModelError`."""


class Served:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint

    def suggest(self, prompt: Prompt, deadline: float) -> list[str]:
        try:
            return self._endpoint.complete(
                prompt.messages(), deadline=deadline, count=SAMPLES, temperature=_TEMPERATURE
            )
        except EndpointError as error:
            raise ModelError(error.message) from None


class Local:
    """Code that comes with a model is never run."""

    def __init__(self, name: str, samples: int = SAMPLES, tokens: int | None = None) -> None:
        import torch
        import transformers

        self._name, self._samples = name, samples
        device = "cuda" if torch.cuda.is_available() else "cpu"
        self._tokens = tokens or (_TOKENS_ON_GPU if device == "cuda" else _TOKENS_ON_CPU)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
            kind = (
                transformers.AutoModelForSeq2SeqLM if config.is_encoder_decoder else transformers.AutoModelForCausalLM
            )
            dtype = "auto" if device == "cuda" else torch.float32
            self._model = kind.from_pretrained(name, dtype=dtype, trust_remote_code=False).to(device)
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        except Exception as error:  # The library has no error type of its own.
            raise ModelError(f"cannot load the model {name}: {_first_line(error)}") from None
        torch.manual_seed(0)

    def suggest(self, prompt: Prompt, deadline: float) -> list[str]:
        try:
            return self._generate(prompt, deadline)
        except (RuntimeError, ValueError, IndexError) as error:
            raise ModelError(f"the model {self._name} failed: {_first_line(error)}") from None

    def _generate(self, prompt: Prompt, deadline: float) -> list[str]:
        tokenizer, config = self._tokenizer, self._model.config
        inputs = self._encode(prompt).to(self._model.device)
        length = 0 if config.is_encoder_decoder else inputs["input_ids"].shape[1]
        room = getattr(config, "max_position_embeddings", length + self._tokens) - length
        if room <= 0:
            raise ValueError(f"the prompt has {length} tokens, which is more than it can read")
        outputs = self._model.generate(
            **inputs,
            do_sample=True,
            temperature=_TEMPERATURE,
            num_beams=1,
            num_return_sequences=self._samples,
            max_new_tokens=min(self._tokens, room),
            max_time=max(deadline - time.monotonic(), 0.01),
            pad_token_id=tokenizer.eos_token_id if tokenizer.pad_token_id is None else tokenizer.pad_token_id,
        )
        replies: list[str] = tokenizer.batch_decode(outputs[:, length:], skip_special_tokens=True)
        return [reply for reply in replies if reply.strip()]

    def _encode(self, prompt: Prompt) -> Any:
        tokenizer = self._tokenizer
        if self._model.config.is_encoder_decoder:
            limit = getattr(self._model.config, "max_position_embeddings", 4096)
            return tokenizer(prompt.goal_first(), return_tensors="pt", truncation=True, max_length=limit)
        if tokenizer.chat_template:
            # Some templates have no role for the system.
            message = {"role": "user", "content": "\n\n".join(each["content"] for each in prompt.messages())}
            return tokenizer.apply_chat_template(
                [message], add_generation_prompt=True, return_tensors="pt", return_dict=True
            )
        return tokenizer(prompt.source(), return_tensors="pt")


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0][:300] or type(error).__name__


def open_model(prover: str, name: str | None) -> Model:
    """Raises `ModelError`."""
    return Served(Endpoint(prover, name)) if is_url(prover) else Local(prover)

# The names that LLM_PROVIDER takes, besides "embedded" and "none". A provider with a key_env is hosted: at its own
# address it needs a key, and what stands under `hosted` holds there alone. Any other server is asked for its model,
# and `model` is only sent if it has several or does not say.
# The first of no_reasoning that the server accepts is added to the requests of roles that have to be quick.
openai:
  url: https://api.openai.com/v1
  key_env: OPENAI_API_KEY
  model: gpt-4.1-mini
  tools: true
  no_reasoning: [{reasoning_effort: none}, {reasoning_effort: low}]
  hosted: {model: gpt-6-luna, max_tokens_key: max_completion_tokens, tools_need_no_reasoning: true}
anthropic:
  api: anthropic
  url: https://api.anthropic.com
  key_env: ANTHROPIC_API_KEY
  model: claude-haiku-4-5
  tools: true
  no_reasoning: [{thinking: {type: disabled}}]
gemini:
  url: https://generativelanguage.googleapis.com/v1beta/openai
  key_env: GEMINI_API_KEY
  unsigned_call: skip_thought_signature_validator
  no_reasoning: [{reasoning_effort: none}, {reasoning_effort: minimal}, {reasoning_effort: low}]
openrouter:
  url: https://openrouter.ai/api/v1
  key_env: OPENROUTER_API_KEY
  no_reasoning: [{reasoning: {enabled: false}}, {reasoning: {effort: low}}]
groq:
  url: https://api.groq.com/openai/v1
  key_env: GROQ_API_KEY
  no_reasoning: [{reasoning_effort: none}, {reasoning_effort: low}]
ollama:
  url: http://127.0.0.1:11434/v1
  no_reasoning: [{reasoning_effort: none}, {reasoning_effort: low}]
# Any OpenAI-compatible server. The address is llama-server's default.
local:
  url: http://127.0.0.1:8080/v1
  no_reasoning: [{chat_template_kwargs: {enable_thinking: false}}, {reasoning_effort: none}, {reasoning_effort: low}]

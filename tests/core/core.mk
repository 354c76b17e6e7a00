# Tests spend their time in the library, so their own code is compiled the quick way.
$(BUILD)/obj/tests/core/%.o: private CODE_FLAGS += -O0 -fno-lto

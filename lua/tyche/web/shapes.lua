---@meta

-- What the page's own methods give. protocol/schemas.lua reads these annotations.

---@class tyche.page.Setting
---@field id string
---@field example string some values that it can be swept over, as they would be typed
---@field choices? string[]

---@class tyche.page.LoadedMod
---@field id string
---@field folders string[]
---@field cards tyche.view.Face[]
---@field more_cards integer
---@field worlds { id: string, name: string, own: boolean }[]
---@field settings tyche.page.Setting[]

---@class tyche.page.Diagnostic
---@field severity "error"|"warning"
---@field file? string
---@field line? integer
---@field message string

---@class tyche.page.Report
---@field diagnostics tyche.page.Diagnostic[]
---@field loaded? tyche.page.LoadedMod

---What the editor may offer for the word that `typed` begins.
---@class tyche.page.Completions
---@field typed string
---@field options tyche.Completion[]
---@field icons? boolean the word names an icon
---@field whole string[] while `typed` is among these, options are offered only if they are asked for

---@class tyche.page.Recipes
---@field title string
---@field recipes { number: integer, title: string, description: string }[]

---@class tyche.page.Starts
---@field games { id: string, title: string, description: string }[]
---@field chapters tyche.page.Recipes[]
---@field examples { path: string, title: string, description?: string }[]
